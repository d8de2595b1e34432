"""The command line, one module a command. Only those that open a window import one."""
