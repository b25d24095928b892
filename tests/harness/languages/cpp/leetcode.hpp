// What LeetCode puts before a solution.
#pragma once

// The frame has included <bits/stdc++.h>, where there is one.
#if !__has_include(<bits/stdc++.h>)
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>
#if __cplusplus >= 202002L
#include <bit>
#include <ranges>
#include <span>
#endif
#endif

using namespace std;

struct ListNode {
    int val;
    ListNode* next;
    ListNode() : ListNode(0) {}
    ListNode(int value, ListNode* rest = nullptr) : val(value), next(rest) {}
};

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;
    TreeNode() : TreeNode(0) {}
    TreeNode(int value) : TreeNode(value, nullptr, nullptr) {}
    TreeNode(int value, TreeNode* first, TreeNode* second) : val(value), left(first), right(second) {}
};
