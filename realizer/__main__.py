import sys

from realizer.cli import main

sys.exit(main())
