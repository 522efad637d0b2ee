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
            // --8<-- [start:draw]
            // 살지 버릴지는 아직 정하지 않는다.
            drawn.add(cards[i]);
            drawn.add(cards[i + 1]);
            // --8<-- [end:draw]
            // --8<-- [start:play]
            int cost;
            if (takePair(hand, hand, n + 1)) cost = 0;
            else if (coin >= 1 && takePair(hand, drawn, n + 1)) cost = 1;
            else if (coin >= 2 && takePair(drawn, drawn, n + 1)) cost = 2;
            else break;
            coin -= cost;
            reached++;
            // --8<-- [end:play]
        }
        return reached;
    }
}
