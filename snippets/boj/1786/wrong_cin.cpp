// 공백이 든 줄을 >>로 읽는다.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

vector<int> failureTable(const string& pattern) {
    int m = pattern.size();
    vector<int> fail(m);
    int k = 0;
    for (int i = 1; i < m; i++) {
        while (k > 0 && pattern[i] != pattern[k]) {
            k = fail[k - 1];
        }
        if (pattern[i] == pattern[k]) {
            k++;
        }
        fail[i] = k;
    }
    return fail;
}

vector<int> search(const string& text, const string& pattern) {
    vector<int> fail = failureTable(pattern);
    int n = text.size();
    int m = pattern.size();
    vector<int> starts;
    int k = 0;
    for (int i = 0; i < n; i++) {
        while (k > 0 && text[i] != pattern[k]) {
            k = fail[k - 1];
        }
        if (text[i] == pattern[k]) {
            k++;
        }
        if (k == m) {
            starts.push_back(i - m + 2);
            k = fail[m - 1];
        }
    }
    return starts;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string text, pattern;
    cin >> text >> pattern;
    vector<int> starts = search(text, pattern);
    cout << starts.size() << '\n';
    for (int start : starts) {
        cout << start << ' ';
    }
    cout << '\n';
}
