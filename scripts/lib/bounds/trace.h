// Ends an attempt, and reports it in the file `trace`. src/finder/inputs/bounds/trace.rs reads it.
#pragma once

#include "attempt.h"

#include <csignal>
#include <cstdio>
#include <sys/time.h>

namespace bounds {

// More come only from names that are made up as the validator runs.
constexpr std::size_t MOST_CALLS = 200;

inline void write_number(std::FILE *file, Number number) {
    const Number magnitude = number < 0 ? -number : number;
    const unsigned long long capped = magnitude > UINT64_MAX ? UINT64_MAX : magnitude;
    std::fprintf(file, " %s%llu", number < 0 ? "-" : "", capped);
}

inline void write_numbers(std::FILE *file, std::initializer_list<Number> numbers) {
    for (const Number number : numbers) {
        write_number(file, number);
    }
}

// After a tab, and with a blank for each character that would break the line.
inline void write_text(std::FILE *file, const std::string &text) {
    std::fputc('\t', file);
    for (const unsigned char letter : text) {
        std::fputc(letter < ' ' ? ' ' : letter, file);
    }
}

inline void write_call(std::FILE *file, const Call &call) {
    std::fputs("\ncall", file);
    write_numbers(file, {call.key, static_cast<int>(call.part), call.previous, call.decimals});
    write_numbers(file, {call.has_bound, call.is_open, call.starts_line});
    write_numbers(file, {call.reads, call.last_step, call.low, call.high, call.first_high});
    write_numbers(file, {call.highest, call.last, call.sum});
    write_text(file, call.name);
    write_text(file, call.letters);
}

inline void write_trace(Ending ending) {
    std::FILE *file = std::fopen("trace", "w");
    if (file == nullptr) {
        return;
    }
    std::fputs("ending", file);
    write_numbers(file, {static_cast<int>(ending), attempt.steps, attempt.checks_reached});
    write_number(file, attempt.text.size());
    for (const Call *call : attempt.calls) {
        if (call->reads > 0) {
            write_call(file, *call);
        }
    }
    for (const Failure &failure : attempt.failures) {
        std::fputs("\nfailure", file);
        write_number(file, failure.line);
        write_text(file, failure.condition);
        write_text(file, failure.message);
    }
    std::fclose(file);
}

[[noreturn]] inline void stop(Ending ending) {
    write_trace(ending);
    std::_Exit(0);
}

inline void stop_on_signal(int) { stop(Ending::Refused); }

inline void finish() {
    write_trace(Ending::Finished);
    if (!attempt.plan.ignores_checks) {
        std::fwrite(attempt.text.data(), 1, attempt.text.size(), stdout);
    }
}

inline void start() {
    attempt.plan = read_plan(std::cin);
    std::atexit(finish);
    // A validator may refuse an input with `assert`, or crash on one.
    for (const int signal : {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGVTALRM}) {
        std::signal(signal, stop_on_signal);
    }
}

inline void count_step() {
    attempt.steps++;
    const bool is_too_long = attempt.text.size() > attempt.plan.most_bytes;
    if (is_too_long || attempt.steps > attempt.plan.most_steps) {
        stop(Ending::TooLarge);
    }
    if (attempt.calls.size() > MOST_CALLS) {
        stop(Ending::Refused);
    }
}

// Past a failed check, a validator may loop for ever, as on a cycle in a tree. Such a loop reads
// nothing, so the trace is the same whenever the timer ends it.
inline void guard_against_endless_loop() {
    itimerval timer = {};
    timer.it_value.tv_usec = 250'000;
    setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

// Returns whether this is the check's first failure.
inline bool note_check(Check &check, bool holds) {
    attempt.checks_reached += !check.was_reached;
    check.was_reached = true;
    count_step();
    const bool is_first_failure = !holds && !check.has_failed;
    check.has_failed |= !holds;
    return is_first_failure;
}

inline void note_failure(int line, const char *condition, const std::string &message) {
    attempt.failures.push_back({line, condition, message});
    if (!attempt.plan.ignores_checks) {
        stop(Ending::Refused);
    }
    guard_against_endless_loop();
}

inline void note_read(Call &call, Number low, Number high, Number value) {
    if (call.reads == 0) {
        call.previous = attempt.last_call ? attempt.last_call->key : 0;
        call.first_high = high;
    }
    call.reads++;
    call.index_in_list++;
    call.index_in_test++;
    call.low = low < call.low ? low : call.low;
    call.high = high > call.high ? high : call.high;
    call.highest = value > call.highest ? value : call.highest;
    call.last = value;
    call.sum += value;
    call.last_step = attempt.steps;
    attempt.last_call = &call;
    count_step();
}

} // namespace bounds
