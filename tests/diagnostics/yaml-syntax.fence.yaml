```yaml
format: 1
```
