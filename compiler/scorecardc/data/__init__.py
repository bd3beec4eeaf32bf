"""Reading and writing users' data, and the sums that training and analysis ask of it."""
