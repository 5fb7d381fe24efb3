"""The rulings that make the desert playable."""

from rules.desert import desert
from rules.desert import questions as q
from rules.desert import score_questions as count
from rules.desert.clauses import oases, points, turns
from rules.desert.layout_questions import Worth, oasis_worth
from ruleslawyer import Text

house = desert.edition(
    "house",
    {
        "house.1": Text(
            "A face-up card lies on its oasis and shows its value. With a new card, the oasis is open to claims again.",
            "کارتِ رو روی واحه‌اش می‌ماند و ارزشش را نشان می‌دهد. واحه با کارت تازه دوباره تصاحب‌شدنی است.",
        ),
        "house.2": Text(
            "A joined group keeps one leader: the topmost, then leftmost. "
            "Camels cut off by that stay, and may be added to.",
            "گروهِ پیوسته یک رهبر نگه می‌دارد: بالاترین و سپس چپ‌ترین را. "
            "شترهایی که جدا بیفتند می‌مانند و می‌شود به آن‌ها افزود.",
        ),
        "house.3": Text(
            "The cards have run out when none is face down. The moves have run out when no seat has one.",
            "کارت‌ها وقتی تمام‌اند که کارتِ پشت‌ورو نمانده باشد، و حرکت‌ها وقتی که هیچ‌کس حرکتی نداشته باشد.",
        ),
        "house.4": Text(
            "Oases score once. The largest group is worth 10, and a leader or a corner links it. "
            "A region is worth its empty sand; leaders count as camels for it, and a diagonal chain closes it.",
            "واحه یک بار امتیاز می‌دهد. بزرگ‌ترین گروه ۱۰ امتیاز دارد و رهبر و گوشه هم آن را پیوند می‌دهند. "
            "ناحیه به شمار خانه‌های خالی‌اش می‌ارزد؛ رهبر در آن حکم شتر را دارد و زنجیر اریب آن را می‌بندد.",
        ),
        "house.5": Text(
            "The best total wins, and seats level on it win together.",
            "بیشترین امتیاز کل برنده است و اگر مساوی شد همه با هم برنده‌اند.",
        ),
        "house.6": Text("A camel may go beside its leader alone.", "همسایگی با رهبر برای گذاشتن شتر بس است."),
        "house.7": Text(
            "A seat that can neither place nor claim passes.",
            "هر که نه بتواند شتر بگذارد و نه واحه بگیرد، از نوبتش می‌گذرد.",
        ),
        "house.8": Text("The turn goes round clockwise.", "نوبت در جهت ساعت می‌چرخد."),
    },
)

house.adopts("house.1", oases.card_marks_it, oases.each_card_once)


@house.proposes("house.1", on=q.card_lies, overrules=("setup.2", "1.4"))
def the_cards_lie_on_the_oases(_: None) -> q.Lies:
    return q.Lies.ON_THE_OASIS


@house.proposes("house.1", on=oasis_worth)
def a_card_shows_its_value(_: None) -> Worth:
    return Worth.ON_THE_CARD


@house.clause("house.2", on=q.leaders_stay, overrules=("5.4", "ref.5"))
def a_joined_group_is_never_left_leaderless(_leaders: int, kept: int) -> bool:
    return kept != 0


@house.proposes("house.2", on=q.which_leader)
def the_first_leader_in_reading_order_stays(_: None) -> q.Seniority:
    return q.Seniority.FIRST


@house.insists("house.2", on=q.leaderless_stays, overrules="5.1")
def camels_cut_off_from_their_leader_stay(_: None) -> bool:
    return True


house.adopts("house.3", turns.deck_drawn, turns.for_anyone)
house.adopts("house.4", points.counted_once, points.through_the_leader, points.eight_ways)
house.adopts("house.4", points.corners_close, points.leaders_too)


@house.proposes("house.4", on=count.largest_group_worth)
def the_largest_group_is_worth_ten(_: None) -> int:
    return 10


@house.proposes("house.4", on=count.region_worth)
def a_region_is_worth_its_empty_sand(_: None) -> count.Rate:
    return count.Rate.PER_SAND_CELL


@house.proposes("house.5", on=count.winner)
def the_highest_score_wins(_: None) -> count.Goal:
    return count.Goal.HIGHEST_SCORE


@house.proposes("house.5", on=count.tied_winner)
def level_seats_share_the_win(_: None) -> count.Level:
    return count.Level.SHARED


@house.insists("house.6", on=q.may_place, overrules="ref.2")
def a_leader_is_neighbour_enough(spot: q.Spot) -> bool:
    return spot.ground is q.Ground.EMPTY_SAND and spot.leader is not q.Touch.NONE


@house.insists("house.7", on=q.may_pass, overrules=("2.1", "ref.1"))
def a_walled_in_seat_passes(can_act: bool) -> bool:
    return not can_act


@house.proposes("house.8", on=q.turn_order)
def the_turn_goes_to_the_left(_: None) -> q.Order:
    return q.Order.CLOCKWISE
