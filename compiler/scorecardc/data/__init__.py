"""Reading and writing users' data, and the sums that training and analysis ask of it."""

from scorecardc.data.data_file import DataFile
from scorecardc.data.read_options import ReadOptions

__all__ = ["DataFile", "ReadOptions"]
