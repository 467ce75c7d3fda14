"""Settings for the manual."""

import sys
from pathlib import Path

import climbing_tricks

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "climbing_tricks"
release = climbing_tricks.__version__
html_title = f"{project} {release}"
html_theme = "furo"
html_show_copyright = False

extensions = ["myst_parser", "sphinx.ext.autodoc", "generated", "homes", "references"]
exclude_patterns = ["_build"]
nitpicky = True
myst_heading_anchors = 4
toc_object_entries_show_parents = "hide"

autodoc_member_order = "bysource"
autodoc_inherit_docstrings = False
python_use_unqualified_type_names = True
python_maximum_signature_line_length = 90
