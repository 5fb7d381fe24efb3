"""The count at the end. The book names its parts, and prices only one of them."""

from rules.desert import desert
from rules.desert import score_questions as q
from ruleslawyer import Text


@desert.insists("6.2", on=q.final_scoring)
def points_are_counted_when_the_game_ends(_: None) -> bool:
    return True


counted_once, counted_again = desert.readings(
    "7.1",
    "oasis-points",
    counted_once=Text(
        "the oasis points in the sum are those that 4.4 gave at once",
        "امتیاز واحه‌ها در این جمع همان است که 4.4 بی‌درنگ داده بود",
    ),
    counted_again=Text(
        "the final count gives points for the cards collected, on top of those that 4.4 gave at once",
        "شمارش پایانی برای کارت‌های گردآمده امتیاز می‌دهد، افزون بر آنچه 4.4 بی‌درنگ داده بود",
    ),
)


@desert.clause("7.1", on=q.oases_again, reading=counted_once)
def the_sum_holds_the_oasis_points_already_scored(_: None, again: bool) -> bool:
    return not again


@desert.insists("7.1", on=q.oases_again, reading=counted_again)
def the_cards_collected_score_at_the_end(_: None) -> bool:
    return True


@desert.clause("7.1", on=q.largest_group)
def the_most_camels_in_one_group_score(sizes: tuple[int, ...], holders: q.Seats) -> bool:
    most = max(sizes)
    return sizes.count(most) > 1 or holders == (sizes.index(most) + 1,)


through_the_leader, camel_to_camel = desert.readings(
    "7.1",
    "connected-group",
    through_the_leader=Text(
        "a group includes its leader (5.1), so camels on either side of it are connected",
        "رهبر جزو گروه است (5.1)، پس شترهای دو سویش به هم پیوسته‌اند",
    ),
    camel_to_camel=Text(
        "it is the camels that must be in one unbroken group, and a leader is no camel",
        "خودِ شترها باید پیوسته باشند و رهبر شتر نیست",
    ),
)


@desert.insists("7.1", on=q.leader_links, reading=through_the_leader)
def a_leader_connects_its_camels(_: None) -> bool:
    return True


@desert.clause("7.1", on=q.leader_links, reading=camel_to_camel)
def only_camels_connect_camels(_: None, links: bool) -> bool:
    return not links


eight_ways, four_ways = desert.readings(
    "7.1",
    "unbroken",
    eight_ways=Text(
        "pieces are connected wherever 3.1 calls them neighbours, at a corner too",
        "مهره‌ها هر جا که 3.1 همسایه‌شان می‌خواند پیوسته‌اند، از گوشه هم",
    ),
    four_ways=Text(
        "eight directions are named for placing and claiming, and not here, so an unbroken group shares sides",
        "هشت جهت برای گذاشتن و تصاحب آمده و این‌جا نه، پس گروهِ پیوسته باید ضلع‌به‌ضلع باشد",
    ),
)


@desert.insists("7.1", on=q.corners_link, reading=eight_ways)
def a_corner_keeps_a_group_unbroken(_: None) -> bool:
    return True


@desert.clause("7.1", on=q.corners_link, reading=four_ways)
def only_a_side_keeps_a_group_unbroken(_: None, links: bool) -> bool:
    return not links


@desert.permits("7.1", on=q.enclosed)
def a_region_that_a_seat_surrounds_scores(region: q.Region) -> bool:
    return region.walled


@desert.clause("7.1", on=q.leaderless_penalty)
def a_leaderless_group_costs_points(_camels: int, penalty: int) -> bool:
    return penalty > 0


@desert.proposes("ref.6", on=q.leaderless_penalty)
def a_leaderless_group_costs_a_point_a_camel(camels: int) -> int:
    return camels


@desert.clause("ref.7", on=q.largest_group)
def the_largest_group_scores_for_one_seat_and_in_a_tie_for_none(sizes: tuple[int, ...], holders: q.Seats) -> bool:
    return len(holders) == (1 if sizes.count(max(sizes)) == 1 else 0)


@desert.clause("ref.8", on=q.landmarks_wall)
def a_wall_is_own_camels_and_edges_alone(_: None, walls: bool) -> bool:
    return not walls


@desert.clause("ref.8", on=q.enclosed)
def a_rival_camel_spoils_a_region(region: q.Region, scores: bool) -> bool:
    return not (scores and region.rival_camel)


corners_close, corners_leak = desert.readings(
    "ref.8",
    "completely",
    corners_close=Text(
        "camels that touch at a corner are neighbours, so their chain is a complete wall",
        "شترهایی که از گوشه به هم می‌رسند همسایه‌اند، پس زنجیرشان دیواری کامل است",
    ),
    corners_leak=Text(
        "a rival's camel could step diagonally between them, so the region is not completely closed",
        "شتر حریف می‌تواند اریب از میانشان بگذرد، پس ناحیه کاملاً بسته نیست",
    ),
)


@desert.insists("ref.8", on=q.corner_seals, reading=corners_close)
def a_diagonal_chain_is_a_wall(_: None) -> bool:
    return True


@desert.clause("ref.8", on=q.corner_seals, reading=corners_leak)
def a_diagonal_chain_is_no_wall(_: None, sealed: bool) -> bool:
    return not sealed


leaders_too, camels_only = desert.readings(
    "ref.8",
    "camels",
    leaders_too=Text(
        "“camels” stands for a seat's pieces: an own leader walls a region, and a rival one spoils it",
        "«شترها» یعنی مهره‌های بازیکن: رهبر خودی دیوار است و رهبر حریف ناحیه را باطل می‌کند",
    ),
    camels_only=Text(
        "elsewhere the book adds “or the leader” when it means it; here leaders neither wall nor spoil",
        "کتابچه هر جا رهبر را بخواهد نامش را می‌برد؛ این‌جا رهبر نه دیوار است و نه ناحیه را باطل می‌کند",
    ),
)


@desert.insists("ref.8", on=q.leader_walls, reading=leaders_too)
def an_own_leader_is_part_of_the_wall(_: None) -> bool:
    return True


@desert.clause("ref.8", on=q.enclosed, reading=leaders_too)
def a_rival_leader_spoils_a_region(region: q.Region, scores: bool) -> bool:
    return not (scores and region.rival_leader)


@desert.clause("ref.8", on=q.leader_walls, reading=camels_only)
def a_leader_is_a_hole_in_the_wall(_: None, walls: bool) -> bool:
    return not walls
