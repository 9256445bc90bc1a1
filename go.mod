module github.com/clconform/clconform

go 1.26
