// Quicksort with the first element as its pivot is quadratic on sorted data.
#include <cstdio>
#include <utility>

int values[200000];

void quicksort(int low, int high) {
    if (low >= high) return;
    int pivot = values[low], left = low, right = high;
    while (left <= right) {
        while (values[left] < pivot) left++;
        while (values[right] > pivot) right--;
        if (left <= right) std::swap(values[left++], values[right--]);
    }
    quicksort(low, right);
    quicksort(left, high);
}

int main() {
    int n;
    if (std::scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) {
        if (std::scanf("%d", &values[i]) != 1) return 1;
    }
    quicksort(0, n - 1);
    for (int i = 0; i < n; i++) std::printf("%d\n", values[i]);
}
