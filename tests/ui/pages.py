"""The ways into each page, which tests reach as `ui.pages` once there is a window."""
# ruff: noqa: F401

from game.ui.scenes.coach.course import CourseScene
from game.ui.scenes.coach.drill import open_lesson, open_practice
from game.ui.scenes.coach.practice import PracticeScene
from game.ui.scenes.coach.review import review_last_game, watch
from game.ui.scenes.code import CodeScene
from game.ui.scenes.editor.drafts import WhichVersionScene
from game.ui.scenes.editor.opening import edit_file, open_drafts, open_editor
from game.ui.scenes.help import toggle_help
from game.ui.scenes.incoming import begin
from game.ui.scenes.menus.board_options import BoardOptionsScene
from game.ui.scenes.menus.levels import LevelsScene
from game.ui.scenes.menus.my_levels import MyLevelsScene
from game.ui.scenes.menus.presets import open_way
from game.ui.scenes.menus.shapes import ShapesScene
from game.ui.scenes.menus.ways import WaysScene
from game.ui.scenes.playing.finale import FinaleScene
from game.ui.scenes.playing.world_won import WorldWonScene
from game.ui.scenes.printing.names import NamesScene
from game.ui.scenes.printing.scene import PrintScene
from game.ui.scenes.replays.figures import FiguresScene
from game.ui.scenes.replays.scene import MakingScene
from game.ui.scenes.statistics.players import PlayersScene
from game.ui.scenes.statistics.scene import open_statistics
