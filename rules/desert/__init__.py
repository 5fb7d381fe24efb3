"""Through the Desert: caravans of camels spread from their leaders, reach oases and fence off the sand."""

from rules.desert.skeleton import ThroughTheDesert
from ruleslawyer import Game, Text

desert = Game(
    "desert",
    ThroughTheDesert(),
    title=Text("Through the Desert", "ترو دزرت"),
    assumptions=[
        Text(
            "The board is a grid of squares, as eight directions imply. The standard one is 12 by 12, with start "
            "points on its edge, and a few special places and one oasis for each face-up card inside.",
            "تخته شبکه‌ای از مربع‌هاست، چنان‌که از هشت جهت برمی‌آید. تختهٔ استاندارد ۱۲ در ۱۲ است: نقطه‌های آغاز "
            "روی لبه‌اند و چند مکان خاص و برای هر کارتِ رو یک واحه درون آن است.",
        ),
        Text(
            "The standard oasis deck has six cards of each value from 1 to 5.",
            "دستهٔ استاندارد واحه از هر ارزشِ ۱ تا ۵ شش برگ دارد.",
        ),
        Text(
            "Seats are numbered clockwise from the player who starts. A seat builds from its own leader only.",
            "بازیکنان از آغازکننده و در جهت ساعت شماره می‌خورند. هر کس فقط از کنار رهبر خودش کاروان می‌سازد.",
        ),
    ],
)
