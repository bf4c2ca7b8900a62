"""The one table of actions, a file for each menu. Internal.

It feeds the menus, the toolbar, the keys, the switches, the remapping dialog and the help. A dialog
is imported when it is first opened, which keeps the start quick.
"""
