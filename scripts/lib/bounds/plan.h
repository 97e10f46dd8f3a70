// The plan: how each call chooses its values. src/finder/inputs/bounds/plan.rs writes it, and
// says what each setting means.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace bounds {

// Holds the values of both `long long` and `unsigned long long`.
using Number = __int128;
// Tells one call from the others. No call has the key 0.
using Key = std::uint64_t;

constexpr Number BEYOND_ANY_BOUND = Number(1) << 100;

// These three are sent as numbers, so their order is that of plan.rs.
enum class Rule {
    Random,
    Highest,
    Lowest,
    Ends,
    Rising,
    Falling,
    RisingByOne,
    FallingByOne,
    Distinct,
    LargePrimes,
    Small,
    Biased,
    Nth,
    NthPositive,
    InTurn,
    Among,
    Pair,
    OneHigh,
};
enum class PairRule { Edges, OrderedEdges, Tree, Path, Star, Cells, Range, WholeRange, OnePlace };
enum class Comparison { None, Equal, AtMost, AtLeast, Unequal, AtMostIndex };

struct Pair {
    PairRule rule = PairRule::Edges;
    Key second = 0;
    bool is_swapped = false;
    bool is_mirrored = false;
};

struct Relation {
    Comparison comparison = Comparison::None;
    Key other = 0;
    Number factor = 1;
    Number offset = 0;
};

struct CallPlan {
    Rule rule = Rule::Random;
    // Of Nth, NthPositive and InTurn.
    std::uint64_t argument = 0;
    // Of Among. Each bit stands for a value, from the lowest.
    std::uint64_t once = 0;
    std::uint64_t often = 0;
    Pair pair;

    Number floor = -BEYOND_ANY_BOUND;
    Number limit = BEYOND_ANY_BOUND;
    Relation relation;
    Number modulus = 1;
    Number remainder = 0;

    std::vector<Key> list_counts;
    std::uint64_t list_factor = 1;
    Key kind = 0;

    std::string alphabet;
    std::vector<std::string> words;
    bool has_marker = false;
    std::string marker;
};

struct Plan {
    std::uint64_t seed = 0;
    std::uint64_t most_bytes = 0;
    std::uint64_t most_steps = 0;
    bool ignores_checks = false;
    Key tests = 0;
    // The entry of the key 0 is for every call that has none of its own.
    std::map<Key, CallPlan> calls;

    const CallPlan &of(Key key) const { return calls.at(calls.count(key) ? key : 0); }
};

// Reads the digits at the start of `text`, with their sign.
inline Number parse_number(const std::string &text) {
    const bool is_negative = text[0] == '-';
    const Number magnitude = std::strtoull(text.c_str() + is_negative, nullptr, 10);
    return is_negative ? -magnitude : magnitude;
}

template <typename Value> Value read_value(std::istream &input) {
    std::string word;
    input >> word;
    return static_cast<Value>(parse_number(word));
}

// A text is sent as its length, a blank and its bytes.
inline std::string read_text(std::istream &input) {
    std::string text(read_value<std::size_t>(input), ' ');
    input.ignore();
    input.read(&text[0], text.size());
    return text;
}

inline void read_setting(std::istream &input, const std::string &name, CallPlan &call) {
    if (name == "rule") {
        call.rule = read_value<Rule>(input);
    } else if (name == "argument") {
        input >> call.argument;
    } else if (name == "among") {
        input >> call.once >> call.often;
    } else if (name == "pair") {
        call.pair.rule = read_value<PairRule>(input);
        input >> call.pair.second >> call.pair.is_swapped >> call.pair.is_mirrored;
    } else if (name == "floor") {
        call.floor = read_value<Number>(input);
    } else if (name == "limit") {
        call.limit = read_value<Number>(input);
    } else if (name == "relation") {
        call.relation.comparison = read_value<Comparison>(input);
        call.relation.other = read_value<Key>(input);
        call.relation.factor = read_value<Number>(input);
        call.relation.offset = read_value<Number>(input);
    } else if (name == "modulus") {
        call.modulus = read_value<Number>(input);
        call.remainder = read_value<Number>(input);
    } else if (name == "list_count") {
        call.list_counts.push_back(read_value<Key>(input));
    } else if (name == "list_factor") {
        input >> call.list_factor;
    } else if (name == "kind") {
        input >> call.kind;
    } else if (name == "alphabet") {
        call.alphabet = read_text(input);
    } else if (name == "word") {
        call.words.push_back(read_text(input));
    } else if (name == "marker") {
        call.has_marker = true;
        call.marker = read_text(input);
    }
}

inline Plan read_plan(std::istream &input) {
    Plan plan;
    input >> plan.seed >> plan.most_bytes >> plan.most_steps >> plan.ignores_checks >> plan.tests;
    CallPlan *call = &plan.calls[0];
    std::string name;
    while (input >> name) {
        if (name == "call") {
            call = &plan.calls[read_value<Key>(input)];
        } else {
            read_setting(input, name, *call);
        }
    }
    return plan;
}

} // namespace bounds
