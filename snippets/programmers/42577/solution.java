import java.util.Arrays;

class Solution {
    public boolean solution(String[] phone_book) {
        // --8<-- [start:sort]
        Arrays.sort(phone_book);
        // --8<-- [end:sort]
        for (int i = 1; i < phone_book.length; i++) {
            // --8<-- [start:compare]
            if (phone_book[i].startsWith(phone_book[i - 1])) {
                return false;
            }
            // --8<-- [end:compare]
        }
        return true;
    }
}
