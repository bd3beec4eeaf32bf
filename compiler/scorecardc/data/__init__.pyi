from .data_file import Batch as Batch
from .data_file import DataFile as DataFile
from .read_options import ReadOptions as ReadOptions
