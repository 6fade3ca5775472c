#include "cli/verdict_json.h"

static void add_line(Json *json, const char *key, const Stage *stage, PieceId piece)
{
    if (piece == NO_PIECE)
        json_string(json, key, NULL);
    else
        json_whole(json, key, stage_piece(stage, piece)->line);
}

static void add_hop(Json *json, const char *key, const Stage *stage, const Hop *hop)
{
    json_open(json, key, '{');
    add_line(json, "from_line", stage, hop->from);
    add_line(json, "to_line", stage, hop->to);
    json_whole(json, "first_frame", hop->takeoff + 1);
    json_whole(json, "last_frame", hop->landing);
    json_whole(json, "slack", hop->slack);
    json_close(json, '}');
}

static void add_route(Json *json, const Stage *stage, const Route *route)
{
    json_whole(json, "slack", route->slack);
    if (route->slack < SLACK_MOST)
        add_hop(json, "tightest_hop", stage, &route->hops.items[route->tightest]);
    json_open(json, "route", '{');
    json_whole(json, "frames", route->buttons.ticks);
    json_open(json, "hops", '[');
    for (size_t i = 0; i < route->hops.count; i++)
        add_hop(json, NULL, stage, &route->hops.items[i]);
    json_close(json, ']');
    Buffer script = {0};
    route_write(&script, route, stage);
    json_string(json, "script", buffer_string(&script));
    buffer_free(&script);
    json_close(json, '}');
}

void json_verdict(Json *json, const Verdict *verdict)
{
    static const char *const answers[] = {
        [ANSWER_UNDECIDED] = "undecided", [ANSWER_YES] = "finishable", [ANSWER_NO] = "no route"};
    static const char *const marks[] = {[MARK_NOT_REACHED] = "not_reached",
                                        [MARK_UNREACHABLE] = "unreachable",
                                        [MARK_DEAD_END] = "dead_ends",
                                        [MARK_TRAP] = "traps"};
    const Stage *stage = verdict->stage;
    json_string(json, "verdict", answers[verdict->finishable]);
    json_whole(json, "states", verdict->spent);
    if (verdict->finishable == ANSWER_YES)
        add_route(json, stage, &verdict->route);
    if (verdict->has_miss) {
        json_open(json, "nearest_miss", '{');
        add_line(json, "from_line", stage, verdict->miss.source);
        add_line(json, "to_line", stage, verdict->miss.target);
        if (verdict->miss.too_far)
            json_number(json, "too_far", length_to_milli(verdict->miss.too_far));
        if (verdict->miss.too_high)
            json_number(json, "too_high", length_to_milli(verdict->miss.too_high));
        json_bool(json, "needs_both", verdict->miss.both);
        json_close(json, '}');
    }
    for (Mark mark = MARK_NOT_REACHED; mark <= MARK_TRAP; mark++) {
        json_open(json, marks[mark], '[');
        for (PieceId id = 0; id < (PieceId)stage->pieces.count; id++) {
            if (verdict->marks[id] == mark)
                add_line(json, NULL, stage, id);
        }
        json_close(json, ']');
    }
}
