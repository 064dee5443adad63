"""Every command as data, and the menus and the command box that read them."""
