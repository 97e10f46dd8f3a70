// A stand-in for testlib.h that turns a validator into a generator: each read chooses a value
// within its bounds and prints it. stress.sh runs it as `PROGRAM small|large NUMBER report`.
#pragma once
#include <bits/stdc++.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "choose.h"
#include "search.h"

namespace bounds {
constexpr long long LONGEST_WORD = 2'000'000;
constexpr char ANY_WORD[] = "[a-z]+|[A-Z]+|[1-9]+|[01]+|[.#]+|[1-9]+\\ [1-9]+|0";

void print(const std::string &piece) {
    state->length += piece.size();
    if (state->length > state->most_bytes) _exit(1);
    piece.copy(text + state->length - piece.size(), piece.size());
}

// Some letters, repeated from `low` to `high` times.
struct Piece {
    std::string letters;
    long long low = 1, high = 1;
};

// The pieces of each alternative. As in testlib, a blank counts only after a backslash.
std::vector<std::vector<Piece>> parse_pattern(const char *rest) {
    std::vector<std::vector<Piece>> alternatives(1);
    for (char *end; *rest; rest++) {
        std::vector<Piece> &pieces = alternatives.back();
        if (*rest == '|') {
            alternatives.emplace_back();
        } else if (*rest == '[') {
            std::string letters;
            for (rest++; *rest != ']'; rest++) {
                if (*rest == '-' && !letters.empty() && rest[1] != ']')
                    for (rest++; letters.back() < *rest;) letters += letters.back() + 1;
                else if (*rest != ' ') letters += *rest == '\\' ? *++rest : *rest;
            }
            if (letters[0] == '^') return parse_pattern(ANY_WORD);
            pieces.push_back({letters});
        } else if (strchr("?*+", *rest)) {
            pieces.back() = {pieces.back().letters, *rest == '+', *rest == '?' ? 1 : LONGEST_WORD};
        } else if (*rest == '{') {
            pieces.back().high = pieces.back().low = strtoll(rest + 1, &end, 10);
            if (*end == ',') pieces.back().high = strtoll(end + 1, &end, 10);
            rest = end;
        } else if (!strchr(" ()", *rest)) {
            pieces.push_back({{*rest == '\\' ? *++rest : *rest}});
        }
    }
    return alternatives;
}

// A piece is two calls: its length and its letters.
std::string choose_word(const std::string &pattern, const std::string &name, int line) {
    static std::map<std::string, std::vector<std::vector<Piece>>> parsed;
    auto &alternatives = parsed[pattern];
    if (alternatives.empty()) alternatives = parse_pattern(pattern.c_str());
    Call &choice = find_call(line, name);
    choice.is_letter = true;
    const int chosen = alternatives.size() > 1 ? choose(choice, 0, alternatives.size() - 1) : 0;
    std::string word;
    int part = 1;
    for (const auto &[letters, low, high] : alternatives[chosen]) {
        Call &length = find_call(line, "the length of " + name, part++);
        Call &letter = find_call(line, name, part++);
        length.is_length = letter.is_letter = true;
        if (high == LONGEST_WORD) without_bound(length);
        for (Number left = low < high ? choose(length, low, high) : low; left > 0; left--)
            word += letters[choose(letter, 0, letters.size() - 1)];
    }
    return word;
}

// The numbers in a check are good guesses for a value, and for a bound that a read does not state.
void check(bool holds, const std::string &condition, const std::string &message) {
    std::string words = condition + " " + message;
    words.erase(std::remove(words.begin(), words.end(), '\''), words.end());
    char *rest = words.data();
    Call *call = state->is_probing ? last_without_bound : nullptr;
    const bool is_on_length = strstr(rest, "size") || strstr(rest, "len");
    for (Number &number : state->numbers_in_check) {
        rest += strcspn(rest, "0123456789");
        number = std::min(strtold(rest, &rest), 1e19L);
        if (call && (is_on_length || !call->is_length))
            call->stated_limit = std::max(call->stated_limit, number);
    }
    if (!holds && !state->is_probing) _exit(1);
}

#define NAME_AND_LINE const std::string &name = "a value", int line = __builtin_LINE()
struct Reader {
    long long readLong(long long low, long long high, NAME_AND_LINE) {
        const long long value = choose(find_call(line, name), low, high);
        print(std::to_string(value));
        return value;
    }
    long long readLong(NAME_AND_LINE) {
        without_bound(find_call(line, name));
        return readLong(-1, LLONG_MAX, name, line);
    }
    int readInt(int low, int high, NAME_AND_LINE) { return readLong(low, high, name, line); }
    int readInt(NAME_AND_LINE) { return readLong(name, line); }
    std::vector<long long> readLongs(int count, long long low, long long high, NAME_AND_LINE) {
        std::vector<long long> values;
        for (int i = 0; i < count; i++) {
            if (i > 0) readSpace();
            values.push_back(readLong(low, high, name, line));
        }
        return values;
    }
    std::vector<int> readInts(int count, int low, int high, NAME_AND_LINE) {
        const std::vector<long long> values = readLongs(count, low, high, name, line);
        return {values.begin(), values.end()};
    }
    double readDouble(double low, double high, NAME_AND_LINE) {
        return readLong(ceil(low), floor(high), name, line);
    }
    std::string readToken(const std::string &pattern = ANY_WORD, NAME_AND_LINE) {
        const std::string word = choose_word(pattern, name, line);
        print(word);
        return word;
    }
    std::string readLine(const std::string &pattern = ANY_WORD, NAME_AND_LINE) {
        const std::string word = readToken(pattern, name, line);
        readEoln();
        return word;
    }
    char readChar(char letter) {
        print({letter});
        return letter;
    }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof() {}
    bool eof() { return is_out_of_tests(); }
    bool seekEof() { return is_out_of_tests(); }
} inf;
#undef NAME_AND_LINE
} // namespace bounds

using bounds::inf;

std::string format(const char *layout, ...) {
    char formatted[1000];
    va_list values;
    va_start(values, layout);
    vsnprintf(formatted, sizeof formatted, layout, values);
    va_end(values);
    return formatted;
}

// A message is made only where it is used, since checks run for every value.
#define ensuref(condition, ...)                                                \
    [&](bool holds) {                                                          \
        if (!holds || bounds::state->is_probing)                               \
            bounds::check(holds, #condition, ::format(__VA_ARGS__));           \
        bounds::state->progress += !bounds::state->is_probing;                 \
    }(bool(condition))
#define ensure(condition) ensuref(condition, "")
void setTestCase(int) {}
void registerValidation(int count, char **arguments) {
    if (count < 3) exit(2);
    bounds::search(!strcmp(arguments[1], "large"), atoi(arguments[2]), count > 3);
}
