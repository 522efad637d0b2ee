#include <algorithm>
#include <vector>
using namespace std;

const vector<vector<int>> PATTERNS = {
    {1, 2, 3, 4, 5},
    {2, 1, 2, 3, 2, 4, 2, 5},
    {3, 3, 1, 1, 2, 2, 4, 4, 5, 5},
};

vector<int> solution(vector<int> answers) {
    int n = answers.size();
    vector<int> scores(3, 0);
    for (int who = 0; who < 3; who++) {
        const vector<int>& pattern = PATTERNS[who];
        for (int i = 0; i < n; i++) {
            // --8<-- [start:grade]
            // 패턴이 끝나면 처음으로 돌아간다.
            if (pattern[i % pattern.size()] == answers[i]) {
                scores[who]++;
            }
            // --8<-- [end:grade]
        }
    }
    // --8<-- [start:winners]
    int best = *max_element(scores.begin(), scores.end());
    vector<int> winners;
    for (int who = 0; who < 3; who++) {
        if (scores[who] == best) {
            // 학생의 번호는 1부터다.
            winners.push_back(who + 1);
        }
    }
    // --8<-- [end:winners]
    return winners;
}
