// 이번 라운드에 뽑은 두 장만 살 수 있다고 본다.
import java.util.HashSet;
import java.util.Set;

class Solution {
    boolean takePair(Set<Integer> first, Set<Integer> second, int target) {
        for (int card : first) {
            if (second.contains(target - card)) {
                first.remove(card);
                second.remove(target - card);
                return true;
            }
        }
        return false;
    }

    public int solution(int coin, int[] cards) {
        int n = cards.length;
        Set<Integer> hand = new HashSet<>();
        for (int i = 0; i < n / 3; i++) hand.add(cards[i]);
        Set<Integer> drawn = new HashSet<>();
        int reached = 1;
        for (int i = n / 3; i < n; i += 2) {
            drawn.clear();
            drawn.add(cards[i]);
            drawn.add(cards[i + 1]);
            int cost;
            if (takePair(hand, hand, n + 1)) cost = 0;
            else if (coin >= 1 && takePair(hand, drawn, n + 1)) cost = 1;
            else if (coin >= 2 && takePair(drawn, drawn, n + 1)) cost = 2;
            else break;
            coin -= cost;
            reached++;
        }
        return reached;
    }
}
