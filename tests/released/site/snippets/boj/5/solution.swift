print(Int(readLine()!)! * 2)
