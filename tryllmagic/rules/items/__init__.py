"""Things and money: the catalogue, gaining and giving, a pasted list and the purse."""
