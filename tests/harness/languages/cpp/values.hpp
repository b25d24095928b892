// How each type is read from JSON, and written as JSON.
#pragma once
#include <charconv>
#include <string>
#include <type_traits>

#include "reader.hpp"

namespace function_driver {

// Any type that is not named below. It compiles, so that the user gets a plain message.
template <class T, class = void>
struct Json {
    static T read(Reader& reader) { reader.refuse("its type", OUT_OF_SCOPE); }

    static void write(const T&, std::string&) {
        begin_argument_error();
        std::fputs("the type of its result", stderr);
        end_argument_error(OUT_OF_SCOPE);
    }
};

template <>
struct Json<bool> {
    static bool read(Reader& reader) {
        if (reader.take("true")) return true;
        if (reader.take("false")) return false;
        reader.expected("true or false");
    }

    static void write(bool value, std::string& json) { json += value ? "true" : "false"; }
};

template <class T>
struct Json<T, std::enable_if_t<std::is_integral_v<T> && sizeof(T) <= sizeof(long long)>> {
    static T read(Reader& reader) {
        const char* end = reader.rest;
        while (!Reader::ends_word(*end)) end++;
        T value = 0;
        std::from_chars_result parsed = std::from_chars(reader.rest, end, value);
        if (parsed.ec != std::errc() || parsed.ptr != end) {
            char wanted[48];
            const char* sign = std::is_signed_v<T> ? "a signed" : "an unsigned";
            std::snprintf(wanted, sizeof wanted, "%s %zu-bit integer", sign, 8 * sizeof(T));
            reader.expected(wanted);
        }
        reader.rest = end;
        return value;
    }

    static void write(T value, std::string& json) { json += std::to_string(value); }
};

template <class T>
struct Json<T, std::enable_if_t<std::is_floating_point_v<T>>> {
    static T read(Reader& reader) {
        char* end = nullptr;
        double value = std::strtod(reader.rest, &end);
        if (end == reader.rest) reader.expected("a number");
        reader.rest = end;
        return static_cast<T>(value);
    }

    // With the fewest digits, from 15, that read back as the same number.
    static void write(T value, std::string& json) {
        double wide = static_cast<double>(value);
        char text[32];
        for (int digits = 15; digits <= 17; digits++) {
            std::snprintf(text, sizeof text, "%.*g", digits, wide);
            if (std::strtod(text, nullptr) == wide) break;
        }
        json += text;
        // A whole number would have to match exactly.
        if (std::string(text).find_first_not_of("-0123456789") == std::string::npos) json += ".0";
    }
};

template <>
struct Json<std::string> {
    static std::string read(Reader& reader) {
        if (!reader.take("\"")) reader.expected("a string");
        std::string text;
        while (!reader.take("\"")) text += reader.take("\\") ? reader.escape() : *reader.rest++;
        return text;
    }

    static void write(const std::string& text, std::string& json) {
        json += '"';
        for (char letter : text) {
            if (static_cast<unsigned char>(letter) < ' ') {
                char escape[8];
                std::snprintf(escape, sizeof escape, "\\u%04x", static_cast<unsigned char>(letter));
                json += escape;
                continue;
            }
            if (letter == '"' || letter == '\\') json += '\\';
            json += letter;
        }
        json += '"';
    }
};

template <>
struct Json<char> {
    static char read(Reader& reader) {
        std::string text = Json<std::string>::read(reader);
        if (text.size() != 1) reader.refuse("expected one character, found a string of another length");
        return text[0];
    }

    static void write(char letter, std::string& json) { Json<std::string>::write(std::string(1, letter), json); }
};

template <class T>
struct Json<std::vector<T>> {
    static std::vector<T> read(Reader& reader) {
        if (!reader.take("[")) reader.expected("a list");
        std::vector<T> list;
        reader.place.push_back(0);
        while (!reader.take("]")) {
            list.push_back(Json<T>::read(reader));
            reader.take(",");
            reader.place.back()++;
        }
        reader.place.pop_back();
        // With no spare capacity, the sanitizer sees a read just past the end.
        list.shrink_to_fit();
        return list;
    }

    static void write(const std::vector<T>& list, std::string& json) {
        json += '[';
        for (std::size_t index = 0; index < list.size(); index++) {
            if (index > 0) json += ',';
            Json<T>::write(list[index], json);
        }
        json += ']';
    }
};

}  // namespace function_driver
