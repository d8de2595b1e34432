"""The entry point of the downloads."""

import multiprocessing

from game.launch import main

multiprocessing.freeze_support()
main()
