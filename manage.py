#!/usr/bin/env python
from gofish_api.cli import main

if __name__ == "__main__":
    main()
