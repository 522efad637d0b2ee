// 번호 전체까지 잘라서 찾는다.
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

class Solution {
    public boolean solution(String[] phone_book) {
        Set<String> numbers = new HashSet<>(Arrays.asList(phone_book));
        for (String number : phone_book) {
            for (int length = 1; length <= number.length(); length++) {
                if (numbers.contains(number.substring(0, length))) {
                    return false;
                }
            }
        }
        return true;
    }
}
