class Solution {
    boolean solution(String s) {
        s = s.toLowerCase();
        int pCount = 0;
        int yCount = 0;
        for (int i = 0; i < s.length(); i++) {
            char letter = s.charAt(i);
            // --8<-- [start:count]
            if (letter == 'p') {
                pCount++;
            } else if (letter == 'y') {
                yCount++;
            }
            // --8<-- [end:count]
        }
        return pCount == yCount;
    }
}
