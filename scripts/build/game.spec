# PyInstaller makes two programs that share a folder only from inside a spec file.
from scripts.build.freezing import freeze

freeze()
