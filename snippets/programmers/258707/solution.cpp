#include <unordered_set>
#include <vector>
using namespace std;

bool take_pair(unordered_set<int>& first, unordered_set<int>& second,
               int target) {
    for (int card : first) {
        if (second.count(target - card)) {
            first.erase(card);
            second.erase(target - card);
            return true;
        }
    }
    return false;
}

int solution(int coin, vector<int> cards) {
    int n = cards.size();
    unordered_set<int> hand(cards.begin(), cards.begin() + n / 3);
    unordered_set<int> drawn;
    int reached = 1;
    for (int i = n / 3; i < n; i += 2) {
        // --8<-- [start:draw]
        // 살지 버릴지는 아직 정하지 않는다.
        drawn.insert(cards[i]);
        drawn.insert(cards[i + 1]);
        // --8<-- [end:draw]
        // --8<-- [start:play]
        int cost;
        if (take_pair(hand, hand, n + 1)) cost = 0;
        else if (coin >= 1 && take_pair(hand, drawn, n + 1)) cost = 1;
        else if (coin >= 2 && take_pair(drawn, drawn, n + 1)) cost = 2;
        else break;
        coin -= cost;
        reached++;
        // --8<-- [end:play]
    }
    return reached;
}
