// 시작하는지가 아니라 들어 있는지를 본다.
import java.util.Arrays;

class Solution {
    public boolean solution(String[] phone_book) {
        Arrays.sort(phone_book);
        for (int i = 1; i < phone_book.length; i++) {
            if (phone_book[i].contains(phone_book[i - 1])) {
                return false;
            }
        }
        return true;
    }
}
