import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

class Solution {
    public boolean solution(String[] phone_book) {
        Set<String> numbers = new HashSet<>(Arrays.asList(phone_book));
        for (String number : phone_book) {
            // 번호 전체는 자기 자신이므로 한 글자 모자란 데까지만 자른다.
            for (int length = 1; length < number.length(); length++) {
                if (numbers.contains(number.substring(0, length))) {
                    return false;
                }
            }
        }
        return true;
    }
}
