"""Loot: ships are launched, pirates board them, and the strongest crew takes the treasure."""

from rules.loot.skeleton import Loot
from ruleslawyer import Game, Text

loot = Game(
    "loot",
    Loot(),
    title=Text("Loot", "لوت"),
    assumptions=[
        Text(
            "The standard deck has four ships of each value from 1 to 5, and 8, 8, 7 and 7 pirates of strength 1 to 4.",
            "دستهٔ استاندارد از هر کشتیِ ۱ تا ۵ چهار برگ دارد و از دزدهای ۱ تا ۴ به‌ترتیب ۸، ۸، ۷ و ۷ برگ.",
        ),
        Text(
            "Seats are numbered clockwise from the player who starts. Two to five are tried.",
            "بازیکنان از آغازکننده و در جهت ساعت شماره می‌خورند. بازی با دو تا پنج نفر آزموده می‌شود.",
        ),
    ],
)
