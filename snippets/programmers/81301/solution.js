// 인덱스가 그 단어의 숫자다.
const WORDS = "zero one two three four five six seven eight nine".split(" ");

function solution(s) {
    for (let digit = 0; digit < 10; digit++) {
        // replace는 처음 나온 하나만 바꾸므로, 단어에서 잘라 숫자로 잇는다.
        s = s.split(WORDS[digit]).join(String(digit));
    }
    return Number(s);
}
