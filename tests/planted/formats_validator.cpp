// Several formats in one validator, so that the tests compile only once. The file FORMAT_FILE
// names the one in use.
#include "testlib.h"

// Like std::format, which older libraries lack. It has no body, so a call of it would not link.
namespace standard {
struct Layout {
    Layout(const char *);
};
template <typename... Values> std::string format(Layout, Values &&...);
} // namespace standard
using namespace standard;

void list() {
    const int n = inf.readInt(1, 5000, "n");
    inf.readEoln();
    inf.readInts(n, 1, 1000000000, "a");
    inf.readEoln();
}

void word() {
    inf.readToken("[a-z]{1,200}", "s");
    inf.readEoln();
}

int read_tree() {
    const int n = inf.readInt(2, 2000, "n");
    inf.readEoln();
    std::vector<int> parent(n + 1);
    for (int i = 1; i < n; i++) {
        int u = inf.readInt(1, n, "u");
        inf.readSpace();
        int v = inf.readInt(1, n, "v");
        inf.readEoln();
        while (parent[u]) u = parent[u];
        while (parent[v]) v = parent[v];
        ensuref(u != v, "a cycle");
        parent[u > v ? u : v] = u > v ? v : u;
    }
    return n;
}

void tree() { read_tree(); }

void tree_and_queries() {
    const int n = read_tree();
    const int m = inf.readInt(1, 100, "m");
    inf.readEoln();
    for (int i = 0; i < m; i++) {
        inf.readInt(1, n, "a");
        inf.readSpace();
        inf.readInt(1, n, "b");
        inf.readEoln();
    }
}

void grid() {
    const int n = inf.readInt(1, 30, "n");
    inf.readSpace();
    const int m = inf.readInt(1, 40, "m");
    inf.readEoln();
    for (int i = 0; i < n; i++) {
        const std::string row = inf.readToken("[.#]+", format("row %d", i));
        inf.readEoln();
        ensuref((int)row.size() == m, "%d letters, not %d", (int)row.size(), m);
    }
}

void permutations() {
    int total = 0;
    const int t = inf.readInt(1, 1000, "t");
    inf.readEoln();
    for (int test = 0; test < t; test++) {
        const int n = inf.readInt(1, 5000, "n");
        inf.readEoln();
        ensuref((total += n) <= 5000, "the sum of n is too large");
        std::vector<int> times(n + 1);
        for (const int p : inf.readInts(n, 1, n, "p")) ensuref(++times[p] == 1, "a repeat");
        inf.readEoln();
    }
}

void list_and_cell() {
    const int n = inf.readInt(2, 5000, "n");
    inf.readEoln();
    inf.readInts(n, 1, 9, "a");
    inf.readEoln();
    const int r = inf.readInt(1, n, "r");
    inf.readSpace();
    const int c = inf.readInt(1, n, "c");
    inf.readEoln();
    ensuref(r != n || c != n, "the last cell");
}

void late_check() {
    const int n = inf.readInt(1, 1000000, "n");
    inf.readEoln();
    inf.readInts(n, 1, 9, "a");
    inf.readEoln();
    for (const int k : inf.readInts(9, 1, n, "k")) ensuref(k <= 'd', "too far");
    inf.readEoln();
}

void until_zero() {
    while (const int n = inf.readInt(0, 20, "n")) {
        inf.readEoln();
        inf.readInts(n, 1, 9, "a");
        inf.readEoln();
    }
    inf.readEoln();
}

void until_a_word() {
    for (int lines = 1; inf.readLine("[^\n]{1,20}", "line") != "END"; lines++) {
        ensuref(lines <= 3000, "too many lines");
    }
}

void until_the_end() {
    while (!inf.eof()) {
        inf.readInt(1, 9, "a");
        inf.readEoln();
    }
}

void negated_class() {
    inf.readToken("[^a-z]{1,50}", "s");
    inf.readEoln();
}

void rare_calls() {
    inf.setTestCase(1);
    inf.readUnsignedLong(1, 18446744073709551615u, "u");
    inf.readSpace();
    inf.readStrictDouble(0.25, 99.5, 2, 2, "x");
    inf.readSpace();
    inf.readToken("[7]{" + toString(3) + "}", "s");
    inf.readSpace();
    const char sign = inf.readChar();
    ensuref(sign == '+', "no plus");
    inf.readEoln();
}

void unions() {
    const int n = inf.readInt(1, 10000, "n");
    inf.readSpace();
    const int m = inf.readInt(1, 2000, "m");
    inf.readEoln();
    for (int i = 0; i < m; i++) {
        inf.readInt(0, 1, "kind");
        inf.readSpace();
        inf.readInt(0, n, "a");
        inf.readSpace();
        inf.readInt(0, n, "b");
        inf.readEoln();
    }
}

void capped() {
    ensuref(inf.readInt(1, 1000, "k") <= 400, "too large");
    inf.readSpace();
    const int kind = inf.readInt(1, 2, "kind");
    ensuref(kind == 1, "the second kind is not in use");
    if (kind == 2) inf.readInt(1, 77, "unused");
    inf.readEoln();
}

void only_one() {
    ensuref(inf.readInt(1, 1000000, "k") == 'a' * 'a' * 'a', "another number");
    inf.readEoln();
}

// Only the stand-in defines `ensure`, so it alone allows an odd number.
void stricter_in_fact() {
    const int k = inf.readInt(1, 1000, "k");
    inf.readEoln();
#ifndef ensure
    ensuref(k % 2 == 0, "odd");
#endif
}

int main(int count, char **arguments) {
    registerValidation(count, arguments);
    char name[100] = {};
    std::fscanf(std::fopen(FORMAT_FILE, "r"), "%99s", name);
#define OFFER(reads) (std::string(name) == #reads ? reads() : void())
    OFFER(list);
    OFFER(word);
    OFFER(tree);
    OFFER(grid);
    OFFER(permutations);
    OFFER(list_and_cell);
    OFFER(late_check);
    OFFER(until_zero);
    OFFER(until_a_word);
    OFFER(until_the_end);
    OFFER(negated_class);
    OFFER(rare_calls);
    OFFER(tree_and_queries);
    OFFER(unions);
    OFFER(capped);
    OFFER(only_one);
    OFFER(stricter_in_fact);
    inf.readEof();
}
