"""Proof that the files of a bundle give the reference scores."""
