// Lists the inputs that are wanted, and looks for shapes with which the validator's checks hold.
namespace bounds {
// The inner counts are those within a test or a line.
struct Wanted {
    Number count_limit;
    Shape first_count, other_counts, inner_counts, first_list, other_values;
} wanted;
// A child throws this, to leave the search and run the validator.
struct InChild {};
constexpr uint64_t MOST_BYTES = 32 << 20;
Number reads_left, attempts_left;
bool is_too_large; // The last attempt was past the bytes or the time that it may take.

std::vector<Wanted> all_wanted(bool is_large) {
    const std::pair<Shape, Shape> values[] = {
        {Uniform, Uniform}, {Top, Top}, {Falling, Falling}, {Path, Uniform}, {Bottom, Bottom},
        {Rising, Rising}, {NearTop, NearTop}, {Star, Uniform}, {Top, Uniform}, {Ends, Ends},
        {Second, Second}, {Bottom, Top}};
    std::vector<Wanted> small, large;
    for (int limit : {3, 8, 100})
        for (auto [first, others] : values)
            small.push_back({limit, Top, limit == 8 ? Uniform : Top, Top, first, others});
    for (int i = 0; i < 25; i++)
        small.push_back({1 + i, Uniform, Uniform, Uniform, Shape(i / 5), Shape(i % 5)});
    for (auto [first, others] : values) {
        large.push_back({NO_LIMIT, Top, Top, Top, first, others});
        large.push_back({NO_LIMIT, Bottom, Top, Top, first, others}); // One large test.
    }
    large.insert(large.begin() + 6, {NO_LIMIT, Top, Uniform, Uniform, Uniform, Uniform});
    // Many small tests.
    large.insert(large.begin() + 2, {NO_LIMIT, Top, Bottom, Bottom, Uniform, Uniform});
    return is_large ? large : small;
}

// Returns whether the validator accepted what it chose.
bool attempt() {
    for (Call &call : *state) call.reads = call.reads_in_test = 0;
    state->progress = state->length = 0;
    if (fork() == 0) {
        // A validator may loop on values that it would have refused.
        const itimerval time_allowed = {{0, 0}, {state->is_probing ? 0 : 2, 30'000}};
        setitimer(ITIMER_VIRTUAL, &time_allowed, nullptr);
        close(STDERR_FILENO);
        throw InChild();
    }
    int status = 1;
    wait(&status);
    const bool is_timeout = WTERMSIG(status) == SIGVTALRM;
    // A timeout on a short input is an endless loop, which a smaller count would not end.
    is_too_large = state->length > state->most_bytes || (is_timeout && state->length > 1 << 20);
    reads_left -= is_timeout ? 8'000'000 : std::min<Number>(state->progress, 2'000'000);
    attempts_left--;
    return status == 0;
}

// Finds how the input ends, and which calls are counts. No check fails meanwhile.
void probe() {
    state->is_probing = true;
    state->most_bytes = 1 << 18;
    while (!attempt() && state->progress > 1000 && state->ending < 3) state->ending++;
    for (Call *call = state->begin(); call < state->end(); call++) {
        const Number progress_before = state->progress;
        call->shape = Top, call->limit = call->highest + 2;
        attempt();
        // One of a few values that is read often is the kind of a query.
        call->is_count = state->progress > progress_before && (call->reads == 1 || call->bound > 8);
        if (!call->is_count) call->shape = Small, attempt();
    }
    // So are the numbers beside a count or above a list, such as a graph's vertices.
    for (Call &call : *state) {
        call.is_repeated = call.reads > 1;
        for (Call *later = &call + 1; later < state->end() && call.bound <= 10'000'000; later++) {
            const bool is_size = later->is_count && !later->is_length;
            const bool is_beside = is_size && later->reads == call.reads;
            call.is_count |= !call.is_letter && (call.reads == 1 ? later->reads > 1 : is_beside);
        }
    }
    state->is_probing = false;
}

struct Change {
    Call *call;
    Shape shape;
    Number limit;
    void apply() const { call->shape = shape, call->limit = limit; }
};

// Those that keep the input varied come first, and those that make it smaller come last.
std::vector<Change> changes_after_failure() {
    std::vector<Call *> calls;
    for (Call &call : *state) if (call.reads) calls.push_back(&call);
    std::sort(calls.begin(), calls.end(),
              [](Call *a, Call *b) { return a->last_read_at > b->last_read_at; });
    const std::set<Number> numbers(state->numbers_in_check, std::end(state->numbers_in_check));
    std::vector<Change> changes, lowerings;
    // The size of a later test was refused, so there are too many tests.
    if (calls[0]->is_count && calls[0]->reads > 1 && !calls[0]->is_length) return {};
    for (Call *call : calls) {
        const bool is_harmless = call->shape == Top && (call->is_length || !call->is_count);
        std::vector<Change> &list = is_harmless ? changes : lowerings;
        list.push_back({call, call->shape, call->highest - 1});
        for (auto number = numbers.rbegin(); number != numbers.rend() && *number > 1; number++) {
            if (call->is_length) changes.push_back({call, Top, *number});
            else if (*number < call->highest) list.push_back({call, call->shape, *number});
        }
    }
    for (Shape shape : {wanted.first_list, Pair, OrderedPair, Tree, Distinct, ReversedTree, Path,
                        Cell, Uniform, Rising, Falling, NearTop, Top, EachOnce, Small, Bottom,
                        Second})
        for (Call *call : calls) if (!call->is_count) changes.push_back({call, shape, call->limit});
    changes.insert(changes.end(), lowerings.begin(), lowerings.end());
    return changes;
}

// Keeps the tests that were read without a failure, or else halves the largest count.
void lower_a_count() {
    Call *outer = nullptr, *largest = state->begin();
    for (Call &call : *state) {
        if (!call.is_count || call.reads == 0) continue;
        if (outer && call.reads > 1 && call.reads < outer->highest) {
            outer->limit = call.reads - 1;
            return;
        }
        if (!outer && call.reads == 1) outer = &call;
        if (!largest->is_count || call.highest > largest->highest) largest = &call;
    }
    largest->limit = largest->highest / 2;
}

// Returns whether a change made the validator get further.
bool change_a_call() {
    const State failed = *state;
    const std::vector<Change> changes = changes_after_failure();
    const Number reads_to_keep = std::max<Number>(reads_left - 4'000'000, 0);
    // An early failure is often bad luck, so other random numbers come first. They also come last,
    // together with two changes.
    const int first = failed.progress < 30 ? -6 : 0, count = changes.size();
    for (int i = first; count > 0 && i < count + 20 && reads_left > reads_to_keep; i++) {
        if (i < 0 || i >= count) state->seed = mix(state->seed + attempts_left);
        if (i >= 0) changes[i < count ? i : state->seed % count].apply();
        if (i >= count) changes[mix(state->seed) % count].apply();
        if (attempt() || state->progress > failed.progress) return true;
        *state = failed;
    }
    return false;
}

bool solve(Number count_limit) {
    for (Call &call : *state)
        if (call.is_count || call.is_length) call.limit = std::min(call.stated_limit, count_limit);
    reads_left = 15'000'000, attempts_left = 400;
    while (!attempt()) {
        if (attempts_left < 0 || reads_left <= 0 || state->progress == 0) return false;
        if (is_too_large || !change_a_call()) lower_a_count();
    }
    return true;
}

// Attempts are quick on a smaller input, and most shapes that it needs hold on a large one too.
void solve_smaller_first(Number size) {
    const State before = *state;
    if (!solve(size)) *state = before;
    // A limit just below a bound such as `n` holds only for that small `n`.
    for (Call &call : *state)
        if (call.limit < size && call.limit == call.bound - 1) call.limit = call.stated_limit;
}

void give_wanted_shapes(bool is_first_large) {
    bool has_count = false, has_list = false;
    for (Call &call : *state) {
        call.limit = call.stated_limit;
        if (call.is_count && call.is_repeated) call.shape = wanted.inner_counts;
        else if (call.is_count) call.shape = has_count ? wanted.other_counts : wanted.first_count;
        else call.shape = call.is_repeated && !has_list ? wanted.first_list : wanted.other_values;
        // The first large input has every single value at its top, such as a knapsack's capacity.
        if (is_first_large && !call.is_repeated) call.shape = Top;
        has_count |= call.is_count && !call.is_repeated;
        has_list |= call.is_repeated && !call.is_count;
    }
}

// Prints the input, and a report on stderr: each call's key, highest value, bound and name.
// Exits with 1 if it could not be made, and with 2 past the end of the list.
void search(bool is_large, size_t number, bool has_report) try {
    if (number < 1 || number > all_wanted(is_large).size()) exit(2);
    wanted = all_wanted(is_large)[number - 1];
    state = (State *)mmap(nullptr, sizeof(State) + MOST_BYTES, PROT_READ | PROT_WRITE,
                          MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    text = (char *)(state + 1);
    probe();
    const auto is_inner = [](const Call &call) { return call.is_count && call.is_repeated; };
    const bool needs_tests = wanted.first_count == Bottom && wanted.first_list != Uniform;
    if (needs_tests && std::none_of(state->begin(), state->end(), is_inner)) exit(0);

    state->seed = mix(2 * number + is_large);
    give_wanted_shapes(is_large && number == 1);
    if (is_large)
        for (Number size : {30, 1000}) solve_smaller_first(size);
    state->most_bytes = is_large && wanted.first_list == Uniform ? MOST_BYTES : MOST_BYTES / 8;
    if (!solve(wanted.count_limit)) exit(1);
    fwrite(text, 1, state->length, stdout);
    if (!has_report) exit(0);
    for (const Call &call : *state) {
        // In a list, what is next to the bound is as good.
        const bool is_near = !call.is_count && call.bound - call.highest <= 1 + call.bound / 100;
        if (call.reads == 0 || call.has_no_bound || call.is_letter) continue;
        std::cerr << call.key << ' ' << (long long)(is_near ? call.bound : call.highest) << ' '
                  << (long long)call.bound << ' ' << call.name << '\n';
    }
    exit(0);
} catch (InChild) {
}
} // namespace bounds
