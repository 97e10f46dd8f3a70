// A strict stand-in for the few calls of testlib that the tests' validators use.
#include <cstdio>
#include <cstdlib>
#include <regex>
#include <set>
#include <string>
#include <vector>

#define ensuref(condition, ...) ((condition) ? void() : std::exit(3))

inline void registerValidation(int, char **) {}

struct Reader {
    void readSpace() { ensuref(getchar() == ' ', ); }
    void readEoln() { ensuref(getchar() == '\n', ); }
    void readEof() { ensuref(getchar() == EOF, ); }
    bool eof() { return ungetc(getchar(), stdin) == EOF; }

    std::string readWord() {
        std::string word;
        while (ungetc(getchar(), stdin) > ' ') word += getchar();
        return word;
    }
    std::string readToken(const char *pattern, const char * = "") {
        const std::string word = readWord();
        ensuref(std::regex_match(word, std::regex(pattern)), );
        return word;
    }
    int readInt(int low, int high, const char * = "") {
        const std::string word = readWord();
        const int value = std::atoi(word.c_str());
        ensuref(std::to_string(value) == word && low <= value && value <= high, );
        return value;
    }
    std::vector<int> readInts(int count, int low, int high, const char * = "") {
        std::vector<int> values;
        for (int i = 0; i < count; i++) {
            if (i > 0) readSpace();
            values.push_back(readInt(low, high));
        }
        return values;
    }
};
inline Reader inf;
