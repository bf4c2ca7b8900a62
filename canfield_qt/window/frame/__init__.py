"""What surrounds the table: the menus, the toolbar and the size of the window."""
