// Chooses the value of each read. One attempt at an input is one child process.
namespace bounds {
using Number = __int128;
constexpr Number NO_LIMIT = ULLONG_MAX;
constexpr int MOST_CALLS = 128;

// From Pair on, a shape chooses the next read's value too, as for an edge or a range.
enum Shape { Uniform, Top, Bottom, Ends, NearTop, Small, Rising, Falling, Distinct, Second,
             EachOnce, Pair, OrderedPair, Tree, ReversedTree, Path, Star, Cell };

// One place in the validator that reads. A count is a call that tells how large the input is.
struct Call {
    uint64_t key;
    char name[40];
    bool is_count, is_repeated, is_length, is_letter, has_no_bound;
    Shape shape;
    Number limit, stated_limit;
    Number reads, reads_in_test, last_read_at, highest, bound; // Of the last attempt.
};

// Shared between the search and its attempts.
struct State {
    Call calls[MOST_CALLS];
    int call_count, ending;
    bool is_probing;
    uint64_t seed, length, most_bytes;
    Number progress, numbers_in_check[12];
    Call *begin() { return calls; }
    Call *end() { return calls + call_count; }
} *state;
char *text;

// Each attempt has its own.
std::unordered_set<uint64_t> used_pairs;
std::optional<Number> second_of_pair;
Number previous_bound, largest_count = 1, tests_left = -1;
Call *first_call, *previous, *last_without_bound;

uint64_t mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9 + 1;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

// The digits in a name are left out, since they are often a loop's index.
Call &find_call(int line, const std::string &name, int part = 0) {
    uint64_t key = line * 1000 + part;
    for (char letter : name) key = letter >= '0' && letter <= '9' ? key : key * 131 + letter;
    for (Call &call : *state) if (call.key == key) return call;
    if (state->call_count == MOST_CALLS) _exit(1);
    Call &call = state->calls[state->call_count++];
    call = {};
    call.key = key;
    call.shape = state->is_probing ? Small : Uniform;
    call.limit = call.stated_limit = NO_LIMIT;
    snprintf(call.name, sizeof call.name, "%s", name.c_str());
    return call;
}

// Two offsets below `size`. No pair comes twice, as long as there are others.
std::pair<Number, Number> choose_pair(Shape shape, Number index, Number size, uint64_t bits) {
    if (shape == Cell) return {index % size, index / size};
    if (shape == Star) return {0, 1 + index % size};
    Number distance = 1;
    while (shape == Path && distance < size && index >= size - distance) index -= size - distance++;
    if (shape == Path) return {index, index + distance};
    for (int tries = 0;; tries++, bits = mix(bits + 1)) {
        const bool joins_vertex = shape >= Tree && index + 1 < size;
        const Number a = bits % (joins_vertex ? index + 1 : size);
        const Number b = joins_vertex ? index + 1 : mix(bits) % size;
        const auto [low, high] = std::minmax(a, b);
        if (tries < 50 && (a == b || !used_pairs.insert(mix(low) + high).second)) continue;
        if (shape == Pair) return {a, b};
        return shape == ReversedTree ? std::pair(high, low) : std::pair(low, high);
    }
}

Number shaped_value(Call &call, Number low, Number top) {
    const uint64_t bits = mix(mix(state->seed + call.key) + call.reads);
    const Number size = top - low + 1, index = call.reads_in_test++;
    switch (call.shape) {
    case Uniform: return low + bits % size;
    case Top: return top;
    case Bottom: return call.is_count && call.is_repeated ? std::max<Number>(low, 1) : low;
    case Ends: return bits % 2 ? low : top;
    case NearTop: return top - bits % (3 + size / 100);
    case Small: return std::max<Number>(low, 1) + (call.reads == 0 ? 2 : bits % 3);
    case Rising: return low + index * std::max<Number>(size / largest_count, 1) % size;
    case Falling: return top - index * std::max<Number>(size / largest_count, 1) % size;
    case Distinct: return low + (state->seed + index * 11400714819323198549u) % size; // A prime.
    case Second: return low + 1;
    case EachOnce: return call.reads < size ? top - call.reads : low + state->seed % size;
    default:
        const auto [first, second] = choose_pair(call.shape, index, size, bits);
        second_of_pair = low + second;
        return low + first;
    }
}

bool is_out_of_tests();

Number choose(Call &call, Number low, Number high) {
    if (low > high) _exit(1);
    // Tests may go on until a line of zeros, of minus ones, or of a pattern's last letter.
    if (!first_call) first_call = &call;
    const Number end_mark = state->ending == 3 && !call.is_length ? high : 1 - state->ending;
    if (state->ending && (&call == first_call ? is_out_of_tests() : tests_left == -2))
        return std::clamp(end_mark, low, high);

    const Number top = std::clamp(call.limit, low, high);
    std::optional<Number> paired = std::exchange(second_of_pair, std::nullopt);
    // Except in a cell, the two values of a pair have nearly the same bound.
    const bool is_alike = previous_bound - 1 <= high && high <= previous_bound + 1;
    if (paired && previous->shape != Cell && !is_alike) paired.reset();
    previous = &call, previous_bound = high;
    const Number value = std::clamp(paired ? *paired : shaped_value(call, low, top), low, top);
    call.highest = call.reads ? std::max(call.highest, value) : value;
    call.bound = call.reads ? std::max(call.bound, high) : high;
    call.reads++;
    call.last_read_at = ++state->progress;
    if (call.has_no_bound) last_without_bound = &call;
    if (call.is_count) largest_count = std::max(largest_count, value);
    if (call.is_count && !call.is_length) {
        for (Call *later = &call + 1; later < state->end(); later++) later->reads_in_test = 0;
        if (!used_pairs.empty()) used_pairs = std::unordered_set<uint64_t>();
    }
    return value;
}

// For a read that states no bound. It stays small, unless a check after it has a larger number.
Call &without_bound(Call &call) {
    if (!call.has_no_bound) call.limit = call.stated_limit = 10;
    call.has_no_bound = true;
    return call;
}

// For an input that does not say how many tests it has.
bool is_out_of_tests() {
    if (tests_left == -1) tests_left = choose(without_bound(find_call(0, "")), 1, 10);
    tests_left = tests_left > 0 ? tests_left - 1 : -2;
    return tests_left == -2;
}
} // namespace bounds
