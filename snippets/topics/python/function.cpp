#include <iostream>
// --8<-- [start:solution]
#include <string>
#include <vector>
using namespace std;

vector<string> solution(vector<string> names, vector<int> scores, int cut) {
    vector<string> passed;
    for (int i = 0; i < (int)names.size(); i++) {
        if (scores[i] >= cut) passed.push_back(names[i]);
    }
    return passed;
}
// --8<-- [end:solution]

// 채점기가 하는 일: 입력을 값으로 바꿔 solution을 부른다.
int main() {
    int n, cut;
    cin >> n >> cut;
    vector<int> scores(n);
    for (int& score : scores) cin >> score;
    vector<string> names(n);
    for (string& name : names) cin >> name;
    for (const string& name : solution(names, scores, cut)) {
        cout << name << '\n';
    }
}
