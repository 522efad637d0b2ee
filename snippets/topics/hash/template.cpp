// 해시: 해시 테이블의 원리와, 집합과 맵의 기본 쓰임.
#include <iostream>
#include <sstream>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

// --8<-- [start:table]
vector<vector<int>> buildTable(const vector<int>& keys, int size) {
    vector<vector<int>> table(size);
    for (int key : keys) {
        // --8<-- [start:put]
        table[key % size].push_back(key);
        // --8<-- [end:put]
    }
    return table;
}

bool contains(const vector<vector<int>>& table, int key) {
    // 다른 칸은 볼 필요가 없다.
    // --8<-- [start:find]
    for (int x : table[key % table.size()]) {
        if (x == key) return true;
    }
    return false;
    // --8<-- [end:find]
}
// --8<-- [end:table]

// --8<-- [start:seen]
bool hasPair(const vector<int>& values, int target) {
    unordered_set<int> seen;
    for (int x : values) {
        if (seen.count(target - x)) return true;
        // 찾은 뒤에 넣어야 자신과 짝짓지 않는다.
        seen.insert(x);
    }
    return false;
}
// --8<-- [end:seen]

// --8<-- [start:count]
unordered_map<string, int> countWords(const vector<string>& words) {
    unordered_map<string, int> count;
    // 없는 키는 []가 0으로 만들어 준다.
    for (const string& word : words) count[word]++;
    return count;
}
// --8<-- [end:count]

// --8<-- [start:group]
unordered_map<int, vector<string>> groupByLength(
    const vector<string>& words
) {
    unordered_map<int, vector<string>> groups;
    for (const string& word : words) {
        // 없는 키는 []가 빈 vector로 만들어 준다.
        groups[word.size()].push_back(word);
    }
    return groups;
}
// --8<-- [end:group]

vector<int> readInts() {
    string line;
    getline(cin >> ws, line);
    istringstream words(line);
    vector<int> a;
    for (int x; words >> x;) a.push_back(x);
    return a;
}

int main() {
    auto table = buildTable(readInts(), 5);
    cout << contains(table, readInts()[0]) << '\n';
    cout << hasPair(readInts(), 10) << '\n';
    vector<string> words;
    for (string word; cin >> word;) words.push_back(word);
    cout << countWords(words)[words[0]] << '\n';
    auto groups = groupByLength(words);
    for (const string& word : groups[words[0].size()]) cout << word << ' ';
    cout << '\n';
}
