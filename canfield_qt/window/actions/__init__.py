"""The one table of actions, a file for each menu.

It feeds the menus, the toolbar, the keys, the switches, the remapping dialog and the help. Only
these files see all the parts of the window.
"""
