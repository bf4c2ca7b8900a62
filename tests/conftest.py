import os

from hypothesis import settings

# Set before Qt loads, so that no test opens a window on the developer's desktop.
os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
