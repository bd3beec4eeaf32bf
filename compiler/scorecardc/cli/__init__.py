"""The command line. It only parses and prints; the library does the work."""
