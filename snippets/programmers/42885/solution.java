// 구명보트: 가장 무거운 사람을 태우고, 되면 가장 가벼운 사람도 태운다.
import java.util.*;

class Solution {
    public int solution(int[] people, int limit) {
        // --8<-- [start:prepare]
        Arrays.sort(people);
        int left = 0, right = people.length - 1;
        int boats = 0;
        // --8<-- [end:prepare]
        // left == right이면 아직 한 명이 남아 있다.
        while (left <= right) {
            // --8<-- [start:board]
            if (left < right && people[left] + people[right] <= limit) {
                left++;
            }
            // 가장 무거운 사람은 짝이 없어도 떠난다.
            right--;
            boats++;
            // --8<-- [end:board]
        }
        return boats;
    }
}
