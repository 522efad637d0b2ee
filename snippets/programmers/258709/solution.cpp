#include <algorithm>
#include <vector>
using namespace std;

vector<int> mine, yours, answer;
int best_wins;

// --8<-- [start:sums]
vector<int> all_sums(const vector<vector<int>>& dice,
                     const vector<int>& picked) {
    vector<int> sums = {0};
    for (int i : picked) {
        vector<int> next;
        for (int face : dice[i]) {
            for (int total : sums) next.push_back(total + face);
        }
        sums = next;
    }
    sort(sums.begin(), sums.end());
    return sums;
}
// --8<-- [end:sums]

void evaluate(const vector<vector<int>>& dice) {
    // --8<-- [start:count]
    vector<int> a_sums = all_sums(dice, mine);
    vector<int> b_sums = all_sums(dice, yours);
    int wins = 0;
    for (int total : a_sums) {
        // total보다 작은 B의 합의 개수다.
        auto found = lower_bound(b_sums.begin(), b_sums.end(), total);
        wins += found - b_sums.begin();
    }
    // --8<-- [end:count]
    if (wins > best_wins) {
        best_wins = wins;
        answer.clear();
        for (int i : mine) answer.push_back(i + 1);
    }
}

void choose(const vector<vector<int>>& dice, int i) {
    if (i == (int)dice.size()) {
        if (mine.size() == yours.size()) evaluate(dice);
        return;
    }
    mine.push_back(i);
    choose(dice, i + 1);
    mine.pop_back();
    yours.push_back(i);
    choose(dice, i + 1);
    yours.pop_back();
}

vector<int> solution(vector<vector<int>> dice) {
    best_wins = -1;
    choose(dice, 0);
    return answer;
}
