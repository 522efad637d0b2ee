// 구현: 글자 세기, 이어진 글자 묶기, 시각 읽기, 격자의 이웃.
#include <iostream>
#include <regex>
#include <string>
#include <vector>
using namespace std;

// --8<-- [start:clean]
string clean(string text) {
    // 소문자, 숫자, 마침표가 아닌 글자를 지운다.
    text = regex_replace(text, regex("[^a-z0-9.]"), "");
    // 이어진 마침표를 하나로 줄인다.
    return regex_replace(text, regex("\\.+"), ".");
}
// --8<-- [end:clean]

// --8<-- [start:letters]
vector<int> countLetters(const string& word) {
    vector<int> count(26);
    for (char letter : word) count[letter - 'a']++;
    return count;
}
// --8<-- [end:letters]

// --8<-- [start:runs]
// word는 비어 있지 않다.
vector<int> runLengths(const string& word) {
    vector<int> lengths;
    int length = 1;
    for (int i = 1; i < (int)word.size(); i++) {
        // --8<-- [start:compare]
        if (word[i] == word[i - 1]) {
            length++;
        } else {
            lengths.push_back(length);
            length = 1;
        }
        // --8<-- [end:compare]
    }
    // --8<-- [start:last]
    // 마지막 묶음은 반복문 안에서 저장되지 않는다.
    lengths.push_back(length);
    // --8<-- [end:last]
    return lengths;
}
// --8<-- [end:runs]

// --8<-- [start:minutes]
int toMinutes(const string& clock) {
    int colon = clock.find(':');
    int hour = stoi(clock.substr(0, colon));
    int minute = stoi(clock.substr(colon + 1));
    return hour * 60 + minute;
}
// --8<-- [end:minutes]

// --8<-- [start:shift]
void shiftRight(vector<int>& a) {
    int carry = a.back();  // 마지막 값이 첫 칸으로 간다.
    for (int i = 0; i < (int)a.size(); i++) {
        int old = a[i];
        a[i] = carry;
        carry = old;
    }
}
// --8<-- [end:shift]

// --8<-- [start:around]
// 위, 아래, 왼쪽, 오른쪽으로 갈 때의 변화량.
const int DR[] = {-1, 1, 0, 0};
const int DC[] = {0, 0, -1, 1};

int sumAround(const vector<vector<int>>& grid, int r, int c) {
    int n = grid.size(), m = grid[0].size();
    int total = 0;
    for (int d = 0; d < 4; d++) {
        // --8<-- [start:step]
        int nr = r + DR[d], nc = c + DC[d];
        // 칸을 읽기 전에 격자 안인지 본다.
        if (0 <= nr && nr < n && 0 <= nc && nc < m) {
            total += grid[nr][nc];
        }
        // --8<-- [end:step]
    }
    return total;
}
// --8<-- [end:around]

void show(const vector<int>& a) {
    cout << '[';
    for (int i = 0; i < (int)a.size(); i++) {
        cout << (i > 0 ? ", " : "") << a[i];
    }
    cout << "]\n";
}

int main() {
    string word, clock, text;
    int r, c;
    cin >> word >> clock >> text >> r >> c;
    vector<int> count = countLetters(word);
    count.resize(4);
    show(count);
    show(runLengths(word));
    cout << toMinutes(clock) << '\n' << clean(text) << '\n';
    cout << sumAround({{1, 2, 3}, {4, 5, 6}}, r, c) << '\n';
    vector<int> lengths = runLengths(word);
    shiftRight(lengths);
    show(lengths);
}
