// A cursor over the arguments, which the referee has made compact JSON, one a line.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace function_driver {

// Messages are printed piece by piece: joining std::strings here would slow every build.
constexpr const char* OUT_OF_SCOPE = " is out of scope: add a `main` that reads a case and calls the function";

inline void begin_argument_error() { std::fputs("cannot call the function: ", stderr); }

[[noreturn]] inline void end_argument_error(const char* last_words = "") {
    std::fprintf(stderr, "%s\n", last_words);
    std::exit(97);
}

struct Reader {
    const char* rest;
    // The argument being read, from 1.
    std::size_t number;
    // The index in each list that is open.
    std::vector<std::size_t> place;

    bool take(const char* text) {
        std::size_t length = 0;
        for (; text[length]; length++) {
            if (rest[length] != text[length]) return false;
        }
        rest += length;
        return true;
    }

    static bool ends_word(char letter) { return letter == ',' || letter == ']' || letter == '\n' || letter == '\0'; }

    void begin_refusal() const {
        begin_argument_error();
        std::fprintf(stderr, "argument %zu%s", number, place.empty() ? "" : " at ");
        for (std::size_t index : place) std::fprintf(stderr, "[%zu]", index);
        std::fputs(": ", stderr);
    }

    [[noreturn]] void refuse(const char* cause, const char* advice = "") const {
        begin_refusal();
        std::fputs(cause, stderr);
        end_argument_error(advice);
    }

    [[noreturn]] void expected(const char* wanted) const {
        begin_refusal();
        std::fprintf(stderr, "expected %s, found ", wanted);
        if (*rest == '[') end_argument_error("a list");
        if (*rest == '{') end_argument_error("an object");
        if (*rest == '"') end_argument_error("a string");
        for (int index = 0; index < 40 && !ends_word(rest[index]); index++) std::fputc(rest[index], stderr);
        end_argument_error();
    }

    // The character that a backslash, already taken, stands for. Only control characters come as \u00XX.
    char escape() {
        if (take("n")) return '\n';
        if (take("r")) return '\r';
        if (take("t")) return '\t';
        if (!take("u00")) return *rest++;
        const char digits[] = {rest[0], rest[1], '\0'};
        rest += 2;
        return static_cast<char>(std::strtol(digits, nullptr, 16));
    }
};

}  // namespace function_driver
