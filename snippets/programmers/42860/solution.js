function solution(name) {
    const n = name.length;
    let changes = 0;
    for (const letter of name) {
        const up = letter.charCodeAt(0) - "A".charCodeAt(0);
        changes += Math.min(up, 26 - up);
    }
    let moves = n - 1;
    for (let right = 0; right < n; right++) {
        let after = right + 1;
        while (after < n && name[after] === "A") after++;
        const left = n - after;
        moves = Math.min(moves, 2 * right + left, 2 * left + right);
    }
    return changes + moves;
}
